"""What any program needs: wording, safe files, checks of arguments, intervals. No dominoes."""
