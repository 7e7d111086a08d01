<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.affectlab</groupId>
    <artifactId>affectlab</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>workflows</artifactId>
  <description>The REST front door and the Temporal workflows</description>

  <dependencies>
    <dependency>
      <groupId>org.affectlab</groupId>
      <artifactId>service-kit</artifactId>
    </dependency>
    <dependency>
      <groupId>io.temporal</groupId>
      <artifactId>temporal-sdk</artifactId>
    </dependency>
    <dependency>
      <groupId>io.quarkus</groupId>
      <artifactId>quarkus-smallrye-openapi</artifactId>
    </dependency>
    <dependency>
      <groupId>io.temporal</groupId>
      <artifactId>temporal-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The dashboard offers these as starting points. -->
      <resource>
        <directory>../examples</directory>
        <targetPath>examples</targetPath>
        <excludes>
          <exclude>providers.yaml</exclude>
          <exclude>people/map.yaml</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <!-- The dashboard's editor. Only these files are served, and not the rest of its package. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <id>editor</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>codemirror</artifactId>
                  <version>5.65.18</version>
                  <includes>**/LICENSE,**/lib/codemirror.*,**/mode/yaml/yaml.js,**/addon/hint/show-hint.*</includes>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.outputDirectory}/META-INF/resources/assets/codemirror</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
