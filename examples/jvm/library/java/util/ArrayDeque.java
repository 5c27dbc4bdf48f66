package java.util;

import java.io.Serializable;

public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
  private final LinkedList<E> ring = new LinkedList<>();
  public ArrayDeque() {}
  public ArrayDeque(int capacity) {}
  public ArrayDeque(Collection<? extends E> source) { addAll(source); }
  public int size() { return ring.size(); }
  public boolean isEmpty() { return ring.isEmpty(); }
  public boolean add(E e) { return ring.add(Objects.requireNonNull(e)); }
  public void addFirst(E e) { ring.add(0, Objects.requireNonNull(e)); }
  public E getFirst() { return ring.getFirst(); }
  public E getLast() { return ring.getLast(); }
  public E removeFirst() { return ring.removeFirst(); }
  public E removeLast() { return ring.removeLast(); }
  public Iterator<E> iterator() { return ring.iterator(); }
  public Iterator<E> descendingIterator() { return ring.descendingIterator(); }
  public Deque<E> reversed() { return ring.reversed(); }
  public ArrayDeque<E> clone() { return new ArrayDeque<>(this); }
}
