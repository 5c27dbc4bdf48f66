import java.util.*;

List<String> names = new ArrayList<>(List.of("b", "c"));

void main() {
  names.addFirst("a");
  IO.println(names.reversed() + " " + names.getLast() + " " + Math.clamp(15, 0, 9));
  var map = new LinkedHashMap<String, Integer>();
  names.forEach(n -> map.put(n, n.hashCode()));
  IO.println(map.lastEntry() + " " + map.pollFirstEntry() + map + "-".repeat(3));
}
