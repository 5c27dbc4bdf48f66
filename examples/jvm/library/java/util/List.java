package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends SequencedCollection<E> {
  E get(int index);
  E set(int index, E e);
  void add(int index, E e);
  E remove(int index);
  ListIterator<E> listIterator(int index);
  List<E> subList(int from, int to);
  default ListIterator<E> listIterator() { return listIterator(0); }
  default int indexOf(Object value) {
    int at = 0;
    for (E e : this) {
      if (Objects.equals(value, e)) return at;
      at++;
    }
    return -1;
  }
  default int lastIndexOf(Object value) {
    int at = size() - 1;
    while (at >= 0 && !Objects.equals(value, get(at))) at--;
    return at;
  }
  default boolean addAll(int index, Collection<? extends E> other) {
    for (Object e : other.toArray()) add(index++, (E) e);
    return !other.isEmpty();
  }
  default void replaceAll(UnaryOperator<E> f) {
    for (ListIterator<E> all = listIterator(); all.hasNext();) all.set(f.apply(all.next()));
  }
  default void sort(Comparator<? super E> order) {
    E[] sorted = (E[]) toArray();
    Arrays.sort(sorted, order);
    Iterator<E> next = Arrays.asList(sorted).iterator();
    replaceAll(old -> next.next());
  }
  private int last() {
    if (isEmpty()) throw new NoSuchElementException();
    return size() - 1;
  }
  default void addFirst(E e) { add(0, e); }
  default E getLast() { return get(last()); }
  default E removeLast() { return remove(last()); }
  default List<E> reversed() {
    List<E> forward = this;
    return new AbstractList<E>() {
      public int size() { return forward.size(); }
      public E get(int i) { return forward.get(size() - 1 - i); }
      public E set(int i, E e) { return forward.set(size() - 1 - i, e); }
      public void add(int i, E e) { forward.add(size() - i, e); }
      public E remove(int i) { return forward.remove(size() - 1 - i); }
    };
  }
  static <E> List<E> copyOf(Collection<? extends E> source) { return of((E[]) source.toArray()); }
  static <E> List<E> of(E... elements) {
    for (E e : elements) Objects.requireNonNull(e);
    return Collections.unmodifiableList(new ArrayList<>(Arrays.asList(elements)));
  }
  static <E> List<E> of() { return of((E[]) new Object[] {}); }
  static <E> List<E> of(E a) { return of((E[]) new Object[] {a}); }
  static <E> List<E> of(E a, E b) { return of((E[]) new Object[] {a, b}); }
  static <E> List<E> of(E a, E b, E c) { return of((E[]) new Object[] {a, b, c}); }
  static <E> List<E> of(E a, E b, E c, E d) { return of((E[]) new Object[] {a, b, c, d}); }
  static <E> List<E> of(E a, E b, E c, E d, E e) { return of((E[]) new Object[] {a, b, c, d, e}); }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f) { return of((E[]) new Object[] {a, b, c, d, e, f}); }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g) {
    return of((E[]) new Object[] {a, b, c, d, e, f, g});
  }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
    return of((E[]) new Object[] {a, b, c, d, e, f, g, h});
  }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
    return of((E[]) new Object[] {a, b, c, d, e, f, g, h, i});
  }
  static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
    return of((E[]) new Object[] {a, b, c, d, e, f, g, h, i, j});
  }
}
