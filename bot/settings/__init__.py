"""Settings that are read from text, whether it comes from the config file or from chat."""
