"""Junior: four big dice at a picnic, played from pictures."""
