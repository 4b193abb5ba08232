"""What is shown: pages, their wording, and exports."""
