"""Mass: find the bars that are hidden on a grid."""
