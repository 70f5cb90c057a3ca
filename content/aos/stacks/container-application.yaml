name: container-application
title:
  en: A container application
  zh: 容器应用
description:
  en: A CCE cluster with its workers, and a web application on it that has settings, a Service and a scaling policy.
  zh: 包含 CCE 集群及其工作节点，以及运行在其上的 Web 应用（含配置、Service 和伸缩策略）。
language: yaml

code: |
  tosca_definitions_version: huaweicloud_tosca_version_1_0

  inputs:
    vpc-cidr:
      type: string
      default: 192.168.0.0/16
      description: Address range of the VPC
    cluster-flavor:
      type: string
      default: cce.s1.small
      description: A flavor that your region offers
    node-count:
      type: integer
      default: 2
      description: Number of worker nodes
    node-flavor:
      type: string
      default: s6.large.2
      description: A flavor that your region offers
    zone:
      type: HuaweiCloud.ECS.AvailabilityZone.Name
      default: cn-north-4a
      description: An availability zone of your region
    key-pair:
      type: string
      default: demo-key
      description: Name of an existing key pair
    log-level:
      type: string
      default: info
      description: How much to log
    replicas:
      type: integer
      default: 2
      description: Number of pods
    image:
      type: string
      default: nginx:stable
      description: Container image

  node_templates:
    vpc:
      type: HuaweiCloud.VPC.VPC
      properties:
        name: demo-vpc
        cidr: { get_input: vpc-cidr }

    subnet:
      type: HuaweiCloud.VPC.Subnet
      properties:
        name: demo-subnet
        vpcId: { get_reference: vpc }
        cidr: 192.168.1.0/24
        gateway: 192.168.1.1
        dhcpEnable: true
      requirements:
        - vpcId: { node: vpc }

    cluster:
      type: HuaweiCloud.CCE.Cluster
      properties:
        name: demo-cluster
        flavor: { get_input: cluster-flavor }
        vpcId: { get_reference: vpc }
        networkMode: overlay_l2
        containerNetworkCIDR: 172.16.0.0/16
        kubeProxyMode: ipvs
      requirements:
        - vpcId: { node: vpc }
        - dependency: { node: subnet }

    workers:
      type: HuaweiCloud.CCE.NodePool
      properties:
        name: workers
        clusterId: { get_reference: cluster }
        instances: { get_input: node-count }
        flavor: { get_input: node-flavor }
        availabilityZone: { get_input: zone }
        sshKeyName: { get_input: key-pair }
        rootVolume:
          volumeType: SAS
          size: 40
        dataVolumes:
          - volumeType: SAS
            size: 100
      requirements:
        - clusterId: { node: cluster }

    settings:
      type: HuaweiCloud.CCE.ConfigMap
      properties:
        name: web-settings
        clusterId: { get_reference: cluster }
        namespace: default
        data:
          LOG_LEVEL: { get_input: log-level }
      requirements:
        - clusterId: { node: cluster }
        - dependency: { node: workers }

    web:
      type: HuaweiCloud.CCE.Deployment
      properties:
        clusterId: { get_reference: cluster }
        namespace: default
        k8sManifest:
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
            labels: { app: web }
          spec:
            replicas: { get_input: replicas }
            selector:
              matchLabels: { app: web }
            template:
              metadata:
                labels: { app: web }
              spec:
                containers:
                  - name: web
                    image: { get_input: image }
                    ports:
                      - containerPort: 80
                    envFrom:
                      - configMapRef:
                          name: { get_attribute: [settings, refName] }
      requirements:
        - clusterId: { node: cluster }
        - dependency: { node: settings }
        - dependency: { node: workers }

    web-service:
      type: HuaweiCloud.CCE.Service
      properties:
        clusterId: { get_reference: cluster }
        namespace: default
        k8sManifest:
          apiVersion: v1
          kind: Service
          metadata:
            name: web
          spec:
            selector: { app: web }
            ports:
              - name: http
                port: 80
                targetPort: 80
            type: NodePort
      requirements:
        - clusterId: { node: cluster }
        - dependency: { node: web }

    scaling:
      type: HuaweiCloud.APM.AutoScaler
      properties:
        name: web-scaling
        type: app
        appName: { get_reference: web }
        clusterId: { get_reference: cluster }
        minInstances: 2
        maxInstances: 10
        cooldownTime: 120
        rules:
          - name: busy
            policyType: ALARM
            conditions:
              - metricNamespace: PAAS.CONTAINER
                metricName: cpuUsage
                metricUnit: Percent
                statistic: average
                metricOperation: '>'
                metricThreshold: 70
                period: 60
                evaluationPeriods: 3
            actions:
              - type: scale_out_k8s
                parameters:
                  scaleUnit: 1
      requirements:
        - appName: { node: web }
        - clusterId: { node: cluster }

  outputs:
    web-service-ports:
      value: { get_attribute: [web-service, Port] }
