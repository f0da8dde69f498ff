"""What happens between scenes: sleep, the calendar, buying and paying."""
