"""What only English needs: its regular endings, and WordNet."""
