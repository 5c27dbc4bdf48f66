package java.util;

public interface NavigableMap<K, V> extends SortedMap<K, V> {
  Entry<K, V> lowerEntry(K key);
  Entry<K, V> floorEntry(K key);
  Entry<K, V> ceilingEntry(K key);
  Entry<K, V> higherEntry(K key);
  NavigableMap<K, V> descendingMap();
  NavigableMap<K, V> headMap(K to, boolean inclusive);
  NavigableMap<K, V> tailMap(K from, boolean inclusive);
  default K lowerKey(K key) { return TreeMap.keyOf(lowerEntry(key)); }
  default K floorKey(K key) { return TreeMap.keyOf(floorEntry(key)); }
  default K ceilingKey(K key) { return TreeMap.keyOf(ceilingEntry(key)); }
  default K higherKey(K key) { return TreeMap.keyOf(higherEntry(key)); }
  default K firstKey() {
    Entry<K, V> first = firstEntry();
    if (first == null) throw new NoSuchElementException();
    return first.getKey();
  }
  default K lastKey() { return descendingMap().firstKey(); }
  default NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
    return tailMap(from, withFrom).headMap(to, withTo);
  }
  default SortedMap<K, V> headMap(K to) { return headMap(to, false); }
  default SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
  default SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
  default NavigableSet<K> navigableKeySet() { return new TreeSet<>(this, false); }
  default NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
  default NavigableMap<K, V> reversed() { return descendingMap(); }
}
