"""Static pictures of ladders. They take plain values, so that a value that draws itself can import them."""
