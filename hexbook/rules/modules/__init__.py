"""One folder for each rule module: its `figures.yaml`, and code that sets `MODULE` to its class."""
