"""The screens around a table: briefing, match, pause, lesson and replay."""
