"""./FSCK-US, by jasonp."""
