<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.hopwarden</groupId>
    <artifactId>hopwarden</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hopwarden-study</artifactId>
  <description>Features, the published methods, comparisons and reproductions.</description>

  <dependencies>
    <dependency>
      <groupId>io.hopwarden</groupId>
      <artifactId>hopwarden-learn</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.hopwarden</groupId>
      <artifactId>hopwarden-sim</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- For tar only. -->
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
  </dependencies>
</project>
