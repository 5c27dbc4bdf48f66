package java.util;

public class TreeSet<E> extends KeySet<E> implements NavigableSet<E>, Cloneable {
  private final NavigableMap<E, ?> tree;
  TreeSet(NavigableMap<E, ?> tree, boolean canAdd) {
    super(tree, canAdd);
    this.tree = tree;
  }
  public TreeSet() { this(new TreeMap<>(), true); }
  public TreeSet(Comparator<? super E> order) { this(new TreeMap<>(order), true); }
  public TreeSet(Collection<? extends E> source) {
    this();
    addAll(source);
  }
  public TreeSet(SortedSet<E> source) {
    this(source.comparator());
    addAll(source);
  }
  public Comparator<? super E> comparator() { return tree.comparator(); }
  public E first() { return tree.firstKey(); }
  public E last() { return tree.lastKey(); }
  public E lower(E e) { return tree.lowerKey(e); }
  public E floor(E e) { return tree.floorKey(e); }
  public E ceiling(E e) { return tree.ceilingKey(e); }
  public E higher(E e) { return tree.higherKey(e); }
  public E pollFirst() { return TreeMap.keyOf(tree.pollFirstEntry()); }
  public E pollLast() { return TreeMap.keyOf(tree.pollLastEntry()); }
  public NavigableSet<E> descendingSet() { return new TreeSet<>(tree.descendingMap(), true); }
  public NavigableSet<E> headSet(E to, boolean inclusive) {
    return new TreeSet<>(tree.headMap(to, inclusive), true);
  }
  public NavigableSet<E> tailSet(E from, boolean inclusive) {
    return new TreeSet<>(tree.tailMap(from, inclusive), true);
  }
  public Object clone() { return new TreeSet<>(this); }
}
