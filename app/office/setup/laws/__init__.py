"""The admin's two tables of laws: what is known of each, and what the post has taught."""
