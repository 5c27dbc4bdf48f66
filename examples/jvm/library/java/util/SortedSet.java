package java.util;

public interface SortedSet<E> extends SequencedSet<E> {
  Comparator<? super E> comparator();
  E first();
  E last();
  SortedSet<E> headSet(E to);
  SortedSet<E> tailSet(E from);
  SortedSet<E> subSet(E from, E to);
  SortedSet<E> reversed();
}
