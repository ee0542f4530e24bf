"""All that is said in words: names, prompts and the story."""
