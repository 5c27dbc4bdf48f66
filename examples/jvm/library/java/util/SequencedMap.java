package java.util;

public interface SequencedMap<K, V> extends Map<K, V> {
  SequencedMap<K, V> reversed();
  Entry<K, V> firstEntry();
  Entry<K, V> lastEntry();
  private Entry<K, V> take(Entry<K, V> entry) {
    if (entry != null) remove(entry.getKey());
    return entry;
  }
  default Entry<K, V> pollFirstEntry() { return take(firstEntry()); }
  default Entry<K, V> pollLastEntry() { return take(lastEntry()); }
  // Copies, where java gives views.
  default SequencedSet<K> sequencedKeySet() { return new LinkedHashSet<>(keySet()); }
  default SequencedCollection<V> sequencedValues() { return new ArrayList<>(values()); }
  default SequencedSet<Entry<K, V>> sequencedEntrySet() { return new LinkedHashSet<>(entrySet()); }
  default V putFirst(K key, V value) { throw new UnsupportedOperationException(); }
  default V putLast(K key, V value) { throw new UnsupportedOperationException(); }
}
