#!/bin/sh
# Prints one request of 13,000 claims as json or xml. Its three treaties are interleaved.
awk -v format="$1" 'BEGIN {
  if (format == "xml") {
    print "<n0:ClaimRequest xmlns:n0=\"urn:example:claims\"><Header><BUKRS>1000</BUKRS></Header>"
    claim = "<Claim><CLAIM_NO>%d</CLAIM_NO><TREATY_NO>%s</TREATY_NO><AMOUNT>%d.50</AMOUNT></Claim>"
    end = "<TestRun>false</TestRun></n0:ClaimRequest>"
  } else {
    print "{\"Header\": {\"BUKRS\": \"1000\"}, \"Claims\": ["
    claim = "{\"CLAIM_NO\":%d,\"TREATY_NO\":\"%s\",\"AMOUNT\":%d.50}"
    comma = ","
    end = "], \"TestRun\": false}"
  }
  split("T1001 T1395 T1859", treaties)
  for (n = 1; n <= 13000; n++) {
    treaty = n > 12000 ? 3 : (n - 1) % 3 + 1
    if (n == 13000) comma = ""
    printf claim comma "\n", n, treaties[treaty], n % 900
  }
  print end
}'
