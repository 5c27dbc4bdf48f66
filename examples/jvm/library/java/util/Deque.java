package java.util;

public interface Deque<E> extends Queue<E>, SequencedCollection<E> {
  Deque<E> reversed();
  Iterator<E> descendingIterator();
  default boolean offer(E e) { return offerLast(e); }
  default boolean offerFirst(E e) {
    addFirst(e);
    return true;
  }
  default boolean offerLast(E e) {
    addLast(e);
    return true;
  }
  default E poll() { return pollFirst(); }
  default E pollFirst() { return isEmpty() ? null : removeFirst(); }
  default E pollLast() { return isEmpty() ? null : removeLast(); }
  default E peek() { return peekFirst(); }
  default E peekFirst() { return isEmpty() ? null : getFirst(); }
  default E peekLast() { return isEmpty() ? null : getLast(); }
  default void push(E e) { addFirst(e); }
  default E pop() { return removeFirst(); }
  default boolean removeFirstOccurrence(Object value) { return remove(value); }
  default boolean removeLastOccurrence(Object value) {
    for (Iterator<E> all = descendingIterator(); all.hasNext();) {
      if (!Objects.equals(value, all.next())) continue;
      all.remove();
      return true;
    }
    return false;
  }
}
