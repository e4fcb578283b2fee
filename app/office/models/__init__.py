"""The workspace's extractors: keeping, training and comparing them."""
