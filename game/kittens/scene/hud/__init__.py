"""What lies over the kitchen: hands, scores, prompts and words."""
