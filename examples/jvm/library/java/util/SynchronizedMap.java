package java.util;

import java.util.function.BiFunction;
import java.util.function.Function;

/** Not one of java's classes. A map behind a lock, whose iterators see a copy. */
public class SynchronizedMap<K, V> extends AbstractMap<K, V> {
  private final Map<K, V> map;
  public SynchronizedMap(Map<K, V> map) { this.map = map; }
  public synchronized int size() { return map.size(); }
  public synchronized boolean containsKey(Object key) { return map.containsKey(key); }
  public synchronized V get(Object key) { return map.get(key); }
  public synchronized V getOrDefault(Object key, V otherwise) { return map.getOrDefault(key, otherwise); }
  public synchronized V put(K key, V value) { return map.put(key, value); }
  public synchronized V remove(Object key) { return map.remove(key); }
  public synchronized V putIfAbsent(K key, V value) { return super.putIfAbsent(key, value); }
  public synchronized boolean remove(Object key, Object value) { return super.remove(key, value); }
  public synchronized V replace(K key, V value) { return super.replace(key, value); }
  public synchronized boolean replace(K key, V old, V value) { return super.replace(key, old, value); }
  public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
    return super.computeIfAbsent(key, f);
  }
  public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
    return super.computeIfPresent(key, f);
  }
  public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
    return super.compute(key, f);
  }
  public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> f) {
    return super.merge(key, value, f);
  }
  private synchronized Iterator<Entry<K, V>> entries() {
    return new Snapshot<>(map.entrySet(), e -> remove(e.getKey()));
  }
  public Set<Entry<K, V>> entrySet() {
    return new AbstractSet<>() {
      public int size() { return SynchronizedMap.this.size(); }
      public Iterator<Entry<K, V>> iterator() { return entries(); }
    };
  }
}
