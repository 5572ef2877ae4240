"""The screens of Career that are not a bout itself. Its drawings are loaded when first wanted."""
