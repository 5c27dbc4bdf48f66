package java.util;

import java.util.function.Predicate;

/** Views that refuse every change. */
final class ReadOnly {
  private static <T> T refuse() { throw new UnsupportedOperationException(); }
  static class OfCollection<E> extends AbstractCollection<E> {
    final Collection<? extends E> source;
    OfCollection(Collection<? extends E> source) { this.source = Objects.requireNonNull(source); }
    public int size() { return source.size(); }
    public boolean contains(Object value) { return source.contains(value); }
    public boolean remove(Object value) { return refuse(); }
    public boolean removeIf(Predicate<? super E> test) { return refuse(); }
    public Iterator<E> iterator() {
      Iterator<? extends E> all = source.iterator();
      return new Iterator<E>() {
        public boolean hasNext() { return all.hasNext(); }
        public E next() { return all.next(); }
      };
    }
  }
  static final class OfSet<E> extends OfCollection<E> implements Set<E> {
    OfSet(Set<? extends E> source) { super(source); }
    public boolean equals(Object other) { return source.equals(other); }
    public int hashCode() { return source.hashCode(); }
  }
  static final class OfList<E> extends AbstractList<E> implements RandomAccess {
    final List<? extends E> source;
    OfList(List<? extends E> source) { this.source = Objects.requireNonNull(source); }
    public int size() { return source.size(); }
    public E get(int i) { return source.get(i); }
    public Object[] toArray() { return source.toArray(); }
    public boolean remove(Object value) { return refuse(); }
    public boolean removeIf(Predicate<? super E> test) { return refuse(); }
  }
  static final class OfMap<K, V> extends AbstractMap<K, V> {
    final Map<K, V> source;
    OfMap(Map<K, V> source) { this.source = Objects.requireNonNull(source); }
    public int size() { return source.size(); }
    public V get(Object key) { return source.get(key); }
    public boolean containsKey(Object key) { return source.containsKey(key); }
    public Set<Entry<K, V>> entrySet() { return new OfSet<>(source.entrySet()); }
  }
}
