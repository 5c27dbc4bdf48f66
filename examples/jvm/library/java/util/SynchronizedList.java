package java.util;

import java.util.function.Predicate;

/** Not one of java's classes. A list behind a lock, whose iterators see a copy. */
public class SynchronizedList<E> extends AbstractList<E> {
  private final List<E> list;
  public SynchronizedList(List<E> list) { this.list = list; }
  public synchronized int size() { return list.size(); }
  public synchronized E get(int i) { return list.get(i); }
  public synchronized E set(int i, E e) { return list.set(i, e); }
  public synchronized boolean add(E e) { return list.add(e); }
  public synchronized void add(int i, E e) { list.add(i, e); }
  public synchronized E remove(int i) { return list.remove(i); }
  public synchronized boolean remove(Object value) { return list.remove(value); }
  public synchronized boolean removeIf(Predicate<? super E> test) { return list.removeIf(test); }
  public synchronized void sort(Comparator<? super E> order) { list.sort(order); }
  public synchronized void clear() { list.clear(); }
  public synchronized Object[] toArray() { return list.toArray(); }
  public Iterator<E> iterator() { return new Snapshot<>(this, this::remove); }
}
