"""What is known of words: joining the facts of sources, and families of inflected forms."""
