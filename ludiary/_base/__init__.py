"""What every stage needs: diagnostics, errors, bundled data, dates and counts."""
