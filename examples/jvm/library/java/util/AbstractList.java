package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
  protected int modCount;
  public E set(int index, E e) { throw new UnsupportedOperationException(); }
  public void add(int index, E e) { throw new UnsupportedOperationException(); }
  public E remove(int index) { throw new UnsupportedOperationException(); }
  public boolean add(E e) {
    add(size(), e);
    return true;
  }
  public void clear() {
    for (int i = size() - 1; i >= 0; i--) remove(i);
  }
  final void checkPosition(int index) {
    if (index < 0 || index > size())
      throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size());
  }
  public Iterator<E> iterator() { return new Cursor(0); }
  public ListIterator<E> listIterator(int index) {
    checkPosition(index);
    return new Cursor(index);
  }
  public List<E> subList(int from, int to) {
    if (from < 0 || to > size())
      throw new IndexOutOfBoundsException(from < 0 ? "fromIndex = " + from : "toIndex = " + to);
    if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    return new Part<>(this, from, to - from);
  }
  public boolean equals(Object other) {
    return other instanceof List<?> list && Arrays.equals(toArray(), list.toArray());
  }
  public int hashCode() { return Objects.hash(toArray()); }
  private final class Cursor implements ListIterator<E> {
    int at, last = -1, seen = modCount;
    Cursor(int at) { this.at = at; }
    public boolean hasNext() { return at != size(); }
    public boolean hasPrevious() { return at != 0; }
    public int nextIndex() { return at; }
    public int previousIndex() { return at - 1; }
    public E next() {
      if (seen != modCount) throw new ConcurrentModificationException();
      if (at >= size()) throw new NoSuchElementException();
      return get(last = at++);
    }
    public E previous() {
      if (seen != modCount) throw new ConcurrentModificationException();
      if (at == 0) throw new NoSuchElementException();
      return get(last = --at);
    }
    private int current() {
      if (last < 0) throw new IllegalStateException();
      if (seen != modCount) throw new ConcurrentModificationException();
      return last;
    }
    public void set(E e) { AbstractList.this.set(current(), e); }
    public void remove() {
      AbstractList.this.remove(current());
      at = last;
      last = -1;
      seen = modCount;
    }
    public void add(E e) {
      AbstractList.this.add(at++, e);
      last = -1;
      seen = modCount;
    }
  }
  private static final class Part<E> extends AbstractList<E> {
    final AbstractList<E> whole;
    final int from;
    int size;
    Part(AbstractList<E> whole, int from, int size) {
      this.whole = whole;
      this.from = from;
      resize(size);
    }
    private void resize(int by) {
      size += by;
      modCount = whole.modCount;
    }
    public int size() {
      if (modCount != whole.modCount) throw new ConcurrentModificationException();
      return size;
    }
    public E get(int i) { return whole.get(from + Objects.checkIndex(i, size())); }
    public E set(int i, E e) { return whole.set(from + Objects.checkIndex(i, size()), e); }
    public void add(int i, E e) {
      checkPosition(i);
      whole.add(from + i, e);
      resize(1);
    }
    public E remove(int i) {
      E old = whole.remove(from + Objects.checkIndex(i, size()));
      resize(-1);
      return old;
    }
  }
}
