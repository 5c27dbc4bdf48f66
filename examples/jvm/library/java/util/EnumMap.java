package java.util;

public class EnumMap<K extends Enum<K>, V> extends TreeMap<K, V> {
  public EnumMap(Class<K> type) {}
  public EnumMap(EnumMap<K, ? extends V> source) { putAll(source); }
  public EnumMap(Map<K, ? extends V> source) { putAll(source); }
  public V put(K key, V value) { return super.put(key, value); }
  public V get(Object key) { return key == null ? null : super.get(key); }
  public boolean containsKey(Object key) { return key != null && super.containsKey(key); }
  public EnumMap<K, V> clone() { return new EnumMap<>(this); }
}
