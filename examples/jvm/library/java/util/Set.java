package java.util;

public interface Set<E> extends Collection<E> {
  static <E> Set<E> copyOf(Collection<? extends E> source) {
    return Collections.unmodifiableSet(new LinkedHashSet<>(source));
  }
  static <E> Set<E> of(E... elements) {
    Set<E> all = new LinkedHashSet<>();
    for (E e : elements)
      if (!all.add(Objects.requireNonNull(e))) throw new IllegalArgumentException("duplicate element: " + e);
    return Collections.unmodifiableSet(all);
  }
  static <E> Set<E> of() { return of((E[]) new Object[] {}); }
  static <E> Set<E> of(E a) { return of((E[]) new Object[] {a}); }
  static <E> Set<E> of(E a, E b) { return of((E[]) new Object[] {a, b}); }
  static <E> Set<E> of(E a, E b, E c) { return of((E[]) new Object[] {a, b, c}); }
  static <E> Set<E> of(E a, E b, E c, E d) { return of((E[]) new Object[] {a, b, c, d}); }
  static <E> Set<E> of(E a, E b, E c, E d, E e) { return of((E[]) new Object[] {a, b, c, d, e}); }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f) { return of((E[]) new Object[] {a, b, c, d, e, f}); }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g) {
    return of((E[]) new Object[] {a, b, c, d, e, f, g});
  }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
    return of((E[]) new Object[] {a, b, c, d, e, f, g, h});
  }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
    return of((E[]) new Object[] {a, b, c, d, e, f, g, h, i});
  }
  static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
    return of((E[]) new Object[] {a, b, c, d, e, f, g, h, i, j});
  }
}
