package java.util;

import java.util.function.*;

public interface Map<K, V> {
  interface Entry<K, V> {
    K getKey();
    V getValue();
    V setValue(V value);
    static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() {
      return (a, b) -> a.getKey().compareTo(b.getKey());
    }
    static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() {
      return (a, b) -> a.getValue().compareTo(b.getValue());
    }
    static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<? super K> order) {
      return Comparator.comparing(Entry::getKey, order);
    }
    static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<? super V> order) {
      return Comparator.comparing(Entry::getValue, order);
    }
  }
  int size();
  boolean containsKey(Object key);
  V get(Object key);
  V put(K key, V value);
  V remove(Object key);
  void clear();
  Set<K> keySet();
  Collection<V> values();
  Set<Entry<K, V>> entrySet();
  default boolean isEmpty() { return size() == 0; }
  default boolean containsValue(Object value) { return values().contains(value); }
  default void putAll(Map<? extends K, ? extends V> other) {
    for (Entry<? extends K, ? extends V> e : other.entrySet()) put(e.getKey(), e.getValue());
  }
  default V getOrDefault(Object key, V otherwise) {
    V value = get(key);
    return value != null || containsKey(key) ? value : otherwise;
  }
  default void forEach(BiConsumer<? super K, ? super V> action) {
    for (Entry<K, V> e : entrySet()) action.accept(e.getKey(), e.getValue());
  }
  default void replaceAll(BiFunction<? super K, ? super V, ? extends V> f) {
    for (Entry<K, V> e : entrySet()) e.setValue(f.apply(e.getKey(), e.getValue()));
  }
  default V putIfAbsent(K key, V value) {
    V old = get(key);
    return old != null ? old : put(key, value);
  }
  private boolean holds(Object key, Object value) {
    return containsKey(key) && Objects.equals(get(key), value);
  }
  private V store(K key, V value) {
    if (value == null)
      remove(key);
    else
      put(key, value);
    return value;
  }
  default boolean remove(Object key, Object value) {
    if (!holds(key, value)) return false;
    remove(key);
    return true;
  }
  default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
  default boolean replace(K key, V old, V value) {
    if (!holds(key, old)) return false;
    put(key, value);
    return true;
  }
  default V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
    V value = get(key);
    if (value == null && (value = f.apply(key)) != null) put(key, value);
    return value;
  }
  default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
    V old = get(key);
    return old == null ? null : store(key, f.apply(key, old));
  }
  default V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
    return store(key, f.apply(key, get(key)));
  }
  default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> f) {
    V old = get(key);
    return store(key, old == null ? Objects.requireNonNull(value) : f.apply(old, value));
  }
  static <K, V> Entry<K, V> entry(K key, V value) {
    return new AbstractMap.SimpleImmutableEntry<>(Objects.requireNonNull(key), Objects.requireNonNull(value));
  }
  static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> source) {
    return Collections.unmodifiableMap(new LinkedHashMap<>(source));
  }
  static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) {
    Map<K, V> all = new LinkedHashMap<>();
    for (Entry<? extends K, ? extends V> e : entries)
      if (all.put(e.getKey(), e.getValue()) != null)
        throw new IllegalArgumentException("duplicate key: " + e.getKey());
    return Collections.unmodifiableMap(all);
  }
  private static <K, V> Map<K, V> ofPairs(Object... pairs) {
    Entry<K, V>[] entries = new Entry[pairs.length / 2];
    for (int i = 0; i < entries.length; i++) entries[i] = entry((K) pairs[2 * i], (V) pairs[2 * i + 1]);
    return ofEntries(entries);
  }
  static <K, V> Map<K, V> of() { return ofPairs(); }
  static <K, V> Map<K, V> of(K k0, V v0) { return ofPairs(k0, v0); }
  static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1) { return ofPairs(k0, v0, k1, v1); }
  static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2) { return ofPairs(k0, v0, k1, v1, k2, v2); }
  static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3) {
    return ofPairs(k0, v0, k1, v1, k2, v2, k3, v3);
  }
  static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
    return ofPairs(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4);
  }
  static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
    return ofPairs(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
  }
  static <K, V> Map<K, V> of(
      K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
    return ofPairs(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
  }
  static <K, V> Map<K, V> of(
      K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7) {
    return ofPairs(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
  }
  static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
      V v6, K k7, V v7, K k8, V v8) {
    return ofPairs(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
  }
  static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
      V v6, K k7, V v7, K k8, V v8, K k9, V v9) {
    return ofPairs(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
  }
}
