"""The frontier engine: the solutions of any exact-cover instance, as the paths of a graph of states.

Number the items, and always cover the first one that is open. What may follow a partial solution depends
only on its frontier: the later items that it covers, the demands that it has met, and the copies that it
has used. Partial solutions with one frontier are therefore one state.

`plan` turns the instance into bit masks, and `graph` says which state follows which, for the plain walks.
`counting` chooses between those and the faster ways:

- `sweep` takes a layer along the board, and lets two sweeps meet in the middle.
- A `kernel` holds the layer: `blocks` in a dictionary or `packed` in long integers, `arrays` in NumPy.
- `lookahead` is for many shapes and for supplies, and `puzzles` for tiles that are all limited.
- `transfer` is for boards that repeat, and `trace` for those whose ends are joined.

`listing` and `cheapest` sweep for the solutions themselves, and for the best of them.
"""
