package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

public class ArrayList<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
  private static final Object[] NONE = {};
  private Object[] elements = NONE;
  private int size;
  public ArrayList() {}
  public ArrayList(int capacity) {
    if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    elements = new Object[capacity];
  }
  public ArrayList(Collection<? extends E> source) {
    Object[] all = source.toArray();
    size = all.length;
    elements = new Object[size];
    System.arraycopy(all, 0, elements, 0, size);
  }
  public void ensureCapacity(int needed) {
    if (needed > elements.length) elements = copy(Math.max(needed, size + size / 2 + 6));
  }
  private Object[] copy(int length) {
    Object[] copy = new Object[length];
    System.arraycopy(elements, 0, copy, 0, size);
    return copy;
  }
  public void trimToSize() { elements = toArray(); }
  public Object[] toArray() { return copy(size); }
  public int size() { return size; }
  public boolean isEmpty() { return size == 0; }
  public E get(int i) {
    if (i < 0 || i >= size) Objects.checkIndex(i, size);
    return (E) elements[i];
  }
  public E set(int i, E e) {
    E old = get(i);
    elements[i] = e;
    return old;
  }
  public boolean add(E e) {
    if (size == elements.length) ensureCapacity(size + 1);
    modCount++;
    elements[size++] = e;
    return true;
  }
  public void add(int i, E e) {
    checkPosition(i);
    ensureCapacity(size + 1);
    modCount++;
    System.arraycopy(elements, i, elements, i + 1, size++ - i);
    elements[i] = e;
  }
  public E remove(int i) {
    E old = get(i);
    modCount++;
    if (i < --size) System.arraycopy(elements, i + 1, elements, i, size - i);
    elements[size] = null;
    return old;
  }
  public boolean removeIf(Predicate<? super E> test) {
    ArrayList<E> kept = new ArrayList<>(size);
    for (E e : this)
      if (!test.test(e)) kept.add(e);
    if (kept.size == size) return false;
    modCount++;
    elements = kept.elements;
    size = kept.size;
    return true;
  }
  public void clear() {
    modCount++;
    elements = NONE;
    size = 0;
  }
  public void sort(Comparator<? super E> order) {
    Arrays.sort((E[]) elements, 0, size, order);
    modCount++;
  }
  public Object clone() { return new ArrayList<>(this); }
}
