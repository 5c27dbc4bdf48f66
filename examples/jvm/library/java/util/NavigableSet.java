package java.util;

public interface NavigableSet<E> extends SortedSet<E> {
  E lower(E e);
  E floor(E e);
  E ceiling(E e);
  E higher(E e);
  E pollFirst();
  E pollLast();
  NavigableSet<E> descendingSet();
  NavigableSet<E> headSet(E to, boolean inclusive);
  NavigableSet<E> tailSet(E from, boolean inclusive);
  default NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
    return tailSet(from, withFrom).headSet(to, withTo);
  }
  default SortedSet<E> headSet(E to) { return headSet(to, false); }
  default SortedSet<E> tailSet(E from) { return tailSet(from, true); }
  default SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
  default Iterator<E> descendingIterator() { return descendingSet().iterator(); }
  default NavigableSet<E> reversed() { return descendingSet(); }
}
