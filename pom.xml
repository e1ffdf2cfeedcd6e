<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>centerpiece</groupId>
  <artifactId>centerpiece-parent</artifactId>
  <version>0.3.0</version>
  <packaging>pom</packaging>
  <name>Centerpiece</name>

  <!-- In build order: the jar embeds what the kiosk builds. -->
  <modules>
    <module>kiosk</module>
    <module>appliance</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
</project>
