package java.util.concurrent;

import java.util.*;

public class ConcurrentHashMap<K, V> extends SynchronizedMap<K, V> implements ConcurrentMap<K, V> {
  public static class KeySetView<K, V> extends KeySet<K> {
    KeySetView(Map<K, V> map, boolean canAdd) { super(map, canAdd); }
  }
  public ConcurrentHashMap() { super(new HashMap<>()); }
  public ConcurrentHashMap(int entries) { super(HashMap.newHashMap(entries + 1)); }
  public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
    this();
    putAll(source);
  }
  public static <K> KeySetView<K, Boolean> newKeySet() {
    return new KeySetView<>(new ConcurrentHashMap<>(), true);
  }
  public V put(K key, V value) {
    return super.put(Objects.requireNonNull(key), Objects.requireNonNull(value));
  }
  public KeySetView<K, V> keySet() { return new KeySetView<>(this, false); }
  public long mappingCount() { return size(); }
}
