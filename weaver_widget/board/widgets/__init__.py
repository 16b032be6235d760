"""The only importers of anywidget. Each widget is a thin shell over plain Python."""
