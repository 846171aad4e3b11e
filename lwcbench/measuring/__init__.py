"""What is timed, how often, and how the timings become figures."""
