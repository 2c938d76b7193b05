"""The behaviour of A Renewed Hope's cards, a subpackage for each set. Printed data is not here."""
