package java.util;

import java.io.Serializable;

/**
 * A ring in an array, which is quick at both ends. Unlike links, it shifts elements for a change in the
 * middle.
 */
public class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable, Serializable {
  private Object[] ring = new Object[8];
  private int head, size;
  public LinkedList() {}
  public LinkedList(Collection<? extends E> source) { addAll(source); }
  private int place(int i) { return head + i & ring.length - 1; }
  public int size() { return size; }
  public boolean isEmpty() { return size == 0; }
  public E get(int i) {
    if (i < 0 || i >= size) throw new IndexOutOfBoundsException("Index: " + i + ", Size: " + size);
    return (E) ring[place(i)];
  }
  public E set(int i, E e) {
    E old = get(i);
    ring[place(i)] = e;
    return old;
  }
  public void add(int at, E e) {
    if (at < 0 || at > size) checkPosition(at);
    if (size == ring.length) {
      Object[] larger = new Object[2 * size];
      System.arraycopy(ring, head, larger, 0, size - head);
      System.arraycopy(ring, 0, larger, size - head, head);
      ring = larger;
      head = 0;
    }
    if (at < size - at) {
      head = place(-1);
      for (int i = 0; i < at; i++) ring[place(i)] = ring[place(i + 1)];
    } else {
      for (int i = size; i > at; i--) ring[place(i)] = ring[place(i - 1)];
    }
    ring[place(at)] = e;
    size++;
    modCount++;
  }
  public E remove(int at) {
    E old = get(at);
    size--;
    modCount++;
    if (at < size - at) {
      for (int i = at; i > 0; i--) ring[place(i)] = ring[place(i - 1)];
      ring[head] = null;
      head = place(1);
    } else {
      for (int i = at; i < size; i++) ring[place(i)] = ring[place(i + 1)];
      ring[place(size)] = null;
    }
    return old;
  }
  public E getFirst() {
    if (size == 0) throw new NoSuchElementException();
    return (E) ring[head];
  }
  public E removeFirst() {
    getFirst();
    return remove(0);
  }
  public Iterator<E> descendingIterator() { return super.reversed().iterator(); }
  /** A copy, where java gives a view. */
  public LinkedList<E> reversed() { return new LinkedList<>(super.reversed()); }
  public Object clone() { return new LinkedList<>(this); }
}
