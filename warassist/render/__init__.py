"""The templates, styles and SVG that the dashboard, the notebooks and the exports share."""
