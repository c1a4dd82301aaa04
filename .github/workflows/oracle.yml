# Two jobs, so that a failure to reach Boomi's repository says nothing about Oracle, or the reverse.
name: Oracle and the Boomi SDK

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  oracle:
    name: The behaviour suite on Oracle Database Free
    runs-on: ubuntu-latest
    timeout-minutes: 90
    services:
      oracle:
        image: gvenzl/oracle-free:23.9-slim-faststart
        # The database lasts for one job, and only that job can reach it.
        env:
          ORACLE_PASSWORD: throwaway_admin
          APP_USER: sheaf
          APP_USER_PASSWORD: throwaway_user
        ports:
          - 1521:1521
        options: >-
          --health-cmd healthcheck.sh
          --health-interval 10s
          --health-timeout 5s
          --health-retries 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: >-
          mvn -B test -Dquick -Dgroups=database
          -Dsheaf.test.url=jdbc:oracle:thin:@//localhost:1521/FREEPDB1
          -Dsheaf.test.user=sheaf -Dsheaf.test.password=throwaway_user
          -Dsheaf.test.adminUser=system -Dsheaf.test.adminPassword=throwaway_admin

  boomi-sdk:
    name: The build against Boomi's real SDK
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      # No cache: it would hold Boomi's jars, which may not be passed on.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: mvn -B verify -Pboomi-sdk

  older-driver:
    name: The archive with Oracle's older driver
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B verify -Dquick -Polder-driver
