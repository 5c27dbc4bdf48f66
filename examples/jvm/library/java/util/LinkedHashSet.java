package java.util;

public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E> {
  public LinkedHashSet() { this(16); }
  public LinkedHashSet(int capacity) { super(new LinkedHashMap<>(capacity), null); }
  public LinkedHashSet(Collection<? extends E> source) { super(new LinkedHashMap<>(), source); }
  public void addFirst(E e) { ((LinkedHashMap<E, Object>) map).putFirst(e, Boolean.TRUE); }
  public void addLast(E e) {
    remove(e);
    add(e);
  }
  public E removeLast() {
    E last = getLast();
    remove(last);
    return last;
  }
  /** A copy, where java gives a view. */
  public SequencedSet<E> reversed() { return new LinkedHashSet<>(new ArrayList<>(this).reversed()); }
  public Object clone() { return new LinkedHashSet<>(this); }
}
