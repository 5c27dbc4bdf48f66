import java.util.*;
import java.util.stream.*;

public class Streams {
  record Employee(String name, String team, int age, double pay) {}
  public static void main(String[] args) throws Exception {
    var staff = List.of(new Employee("Ann", "core", 31, 120.5), new Employee("Bob", "web", 45, 99.9),
        new Employee("Cy", "core", 28, 80.1), new Employee("Di", "ops", 39, 101));
    System.out.println(staff.stream().collect(
        Collectors.groupingBy(Employee::team, Collectors.averagingDouble(Employee::pay))));
    System.out.println(staff.stream().collect(Collectors.partitioningBy(
        e -> e.age() > 35, Collectors.mapping(Employee::name, Collectors.joining("+")))));
    System.out.println(staff.stream()
            .sorted(Comparator.comparing(Employee::team).thenComparingInt(Employee::age))
            .map(Employee::name)
            .toList());
    System.out.println(staff.stream().mapToInt(Employee::age).summaryStatistics());
    System.out.println(
        Stream.iterate(1, n -> n * 3).peek(n -> System.out.print(n + " ")).filter(n -> n > 20).findFirst());
    System.out.println(IntStream.rangeClosed(1, 4)
            .boxed()
            .flatMap(n -> Stream.of(n, -n))
            .skip(1)
            .limit(5)
            .collect(Collectors.toMap(n -> n, n -> n * n)));
    System.out.println("mississippi".chars()
            .distinct()
            .mapToObj(c -> (char) c)
            .collect(Collectors.toCollection(TreeSet<Character>::new)).toString());
    System.out.println(DoubleStream.of(0.1, 0.2, 0.3).sum() + " "
        + LongStream.range(1, 15).reduce(1, (a, b) -> a * b) + " " + IntStream.empty().max()
        + Optional.of("x").map(String::length).filter(n -> n > 1).orElse(-1));
  }
}
