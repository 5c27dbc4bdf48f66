package java.util;

public interface SequencedCollection<E> extends Collection<E> {
  SequencedCollection<E> reversed();
  default void addFirst(E e) { throw new UnsupportedOperationException(); }
  default void addLast(E e) { add(e); }
  default E getFirst() { return iterator().next(); }
  default E getLast() { return reversed().getFirst(); }
  default E removeFirst() {
    Iterator<E> all = iterator();
    E first = all.next();
    all.remove();
    return first;
  }
  default E removeLast() { return reversed().removeFirst(); }
}
