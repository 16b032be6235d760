"""What a run did, as plain values."""
