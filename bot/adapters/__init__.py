"""Each platform, as a thin layer over the table service."""
