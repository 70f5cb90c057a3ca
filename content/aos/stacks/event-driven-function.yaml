name: event-driven-function
title:
  en: An event-driven function
  zh: 事件驱动的函数
description:
  en: One function that runs on uploads, alerts, HTTPS requests and a timer. Alerts also go out by email.
  zh: 同一个函数可由对象上传、告警消息、HTTPS 请求和定时器触发；告警同时通过邮件发送。
language: yaml

code: |
  tosca_definitions_version: huaweicloud_tosca_version_1_0

  inputs:
    bucket-name:
      type: string
      default: example-shop-files
      description: A name that no other bucket has
    email:
      type: string
      default: ops@example.com
      description: Who receives alerts
    runtime:
      type: string
      default: Python3.6
      description: A Python runtime that your region offers
    rate:
      type: string
      default: 15m
      description: Time between runs

  node_templates:
    bucket:
      type: HuaweiCloud.OBS.Bucket
      properties:
        name: { get_input: bucket-name }
        acl: private

    topic:
      type: HuaweiCloud.SMN.Topic
      properties:
        name: ops-alerts
        displayName: Alerts

    subscription:
      type: HuaweiCloud.SMN.Subscription
      properties:
        topicUrn: { get_attribute: [topic, topicUrn] }
        protocol: email
        endpoint: { get_input: email }
      requirements:
        - topicUrn: { node: topic }

    function:
      type: HuaweiCloud.FGS.Function
      properties:
        name: log-event
        runtime: { get_input: runtime }
        handler: index.handler
        memorySize: 128
        timeout: 10
        codeType: inline
        code: |
          def handler(event, context):
              print(event)
              return {"statusCode": 200, "body": "ok"}

    api-group:
      type: HuaweiCloud.APIG.ApiGroup
      properties:
        name: shop_apis
        remark: Public APIs of the shop

    on-upload:
      type: HuaweiCloud.FGS.ObsEventMap
      properties:
        funcId: { get_reference: function }
        bucketName: { get_reference: bucket }
        eventType: ['ObjectCreated:Put', 'ObjectCreated:Post']
      requirements:
        - funcId: { node: function }
        - bucketName: { node: bucket }

    on-timer:
      type: HuaweiCloud.FGS.TimerEventMap
      properties:
        name: regular_run
        funcId: { get_reference: function }
        schedule_type: Rate
        schedule: { get_input: rate }
        trigger_status: ACTIVE
      requirements:
        - funcId: { node: function }

    on-request:
      type: HuaweiCloud.FGS.ApigEventMap
      properties:
        name: log_request
        funcId: { get_reference: function }
        apigroup_id: { get_reference: api-group }
        sl_domain: { get_attribute: [api-group, slDomain] }
        protocol: HTTPS
        auth: IAM
        timeout: 5000
      requirements:
        - funcId: { node: function }
        - apigroup_id: { node: api-group }

    on-alert:
      type: HuaweiCloud.FGS.SmnEventMap
      properties:
        funcId: { get_reference: function }
        topicName: { get_reference: topic }
        remark: log-alerts
      requirements:
        - funcId: { node: function }
        - topicName: { node: topic }

  outputs:
    api-group-domain:
      value: { get_attribute: [api-group, slDomain] }
    bucket-name:
      value: { get_attribute: [bucket, refName] }
    topic-urn:
      value: { get_attribute: [topic, topicUrn] }
