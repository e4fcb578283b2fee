"""The laws that documents cite, as this office knows them."""
