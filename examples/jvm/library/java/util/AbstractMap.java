package java.util;

public abstract class AbstractMap<K, V> implements Map<K, V> {
  public static class SimpleEntry<K, V> implements Entry<K, V> {
    K key;
    V value;
    public SimpleEntry(K key, V value) {
      this.key = key;
      this.value = value;
    }
    public SimpleEntry(Entry<? extends K, ? extends V> other) { this(other.getKey(), other.getValue()); }
    public K getKey() { return key; }
    public V getValue() { return value; }
    public V setValue(V next) {
      V old = value;
      value = next;
      return old;
    }
    public boolean equals(Object other) {
      return other instanceof Entry < ?,
          ? > e && Objects.equals(key, e.getKey()) && Objects.equals(value, e.getValue());
    }
    public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
    public String toString() { return key + "=" + value; }
  }
  public static class SimpleImmutableEntry<K, V> extends SimpleEntry<K, V> {
    public SimpleImmutableEntry(K key, V value) { super(key, value); }
    public V setValue(V next) { throw new UnsupportedOperationException(); }
  }
  /** Iterates over the keys or the values. */
  static final class Halves<E> implements Iterator<E> {
    final Iterator<? extends Entry<?, ?>> entries;
    final boolean keys;
    Halves(Map<?, ?> map, boolean keys) {
      entries = map.entrySet().iterator();
      this.keys = keys;
    }
    public boolean hasNext() { return entries.hasNext(); }
    public E next() { return (E) (keys ? entries.next().getKey() : entries.next().getValue()); }
    public void remove() { entries.remove(); }
  }
  /** An entry set that follows links from each entry to the next. */
  abstract class Walk<N extends SimpleEntry<K, V>> extends AbstractSet<Entry<K, V>> {
    abstract N first();
    abstract N after(N node);
    abstract int changes();
    public int size() { return AbstractMap.this.size(); }
    public Iterator<Entry<K, V>> iterator() {
      return new Iterator<>() {
        N next = first(), last;
        int seen = changes();
        public boolean hasNext() { return next != null; }
        public Entry<K, V> next() {
          if (seen != changes()) throw new ConcurrentModificationException();
          if (next == null) throw new NoSuchElementException();
          next = after(last = next);
          return last;
        }
        public void remove() {
          if (last == null) throw new IllegalStateException();
          AbstractMap.this.remove(last.key);
          last = null;
          seen = changes();
        }
      };
    }
  }
  Entry<K, V> find(Object key) {
    for (Entry<K, V> e : entrySet())
      if (Objects.equals(key, e.getKey())) return e;
    return null;
  }
  public int size() { return entrySet().size(); }
  public boolean containsKey(Object key) { return find(key) != null; }
  public V get(Object key) {
    Entry<K, V> e = find(key);
    return e == null ? null : e.getValue();
  }
  public V put(K key, V value) { throw new UnsupportedOperationException(); }
  public V remove(Object key) {
    V old = get(key);
    entrySet().remove(find(key));
    return old;
  }
  public void clear() { entrySet().clear(); }
  public Set<K> keySet() { return new KeySet<>(this, false); }
  public Collection<V> values() {
    return new AbstractCollection<V>() {
      public int size() { return AbstractMap.this.size(); }
      public Iterator<V> iterator() { return new Halves<>(AbstractMap.this, false); }
    };
  }
  public boolean equals(Object other) { if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
    for (Entry<K, V> e : entrySet())
      if (!map.containsKey(e.getKey()) || !Objects.equals(e.getValue(), map.get(e.getKey()))) return false;
    return true;
  }
  public int hashCode() { return entrySet().hashCode(); }
  public String toString() {
    StringJoiner all = new StringJoiner(", ", "{", "}");
    for (Entry<K, V> e : entrySet())
      all.add(e.getKey() + "=" + (e.getValue() == this ? "(this Map)" : e.getValue()));
    return all.toString();
  }
}
